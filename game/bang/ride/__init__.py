"""The Long Ride: one posse and seven fights. It adds no rule, since each fight is an ordinary position."""
