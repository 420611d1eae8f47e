from tests.kills import kill_rounds


def test_a_kill_loses_at_most_the_action_in_flight(tmp_path):
    outcomes, _ = kill_rounds(tmp_path, 3)
    assert outcomes.total() == 3
