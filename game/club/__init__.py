"""The characters who sit at the table, and the computer players behind them."""
