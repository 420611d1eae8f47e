"""What opens over the table. Each dialog reads the table's state and sends commands."""
