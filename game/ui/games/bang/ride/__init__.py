"""The Long Ride's screens: the trailhead, the towns between the fights, and the end of the trail."""
