"""What is drawn on the table. Each panel reads the table's state and sends commands."""
