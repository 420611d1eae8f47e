"""The daily challenge: its six hands, and the calendar."""
