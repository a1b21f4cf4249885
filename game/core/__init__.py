"""What all three games share."""
