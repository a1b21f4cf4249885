# How each gangster leans. A trait that is left out is 0, and 1 is as strong as a trait should get.
#   daring  stays when a sober gangster would withdraw; below 0, the reverse
#   bluff   loads clicks and keeps the live cards for late; below 0, fires them at once
#   grudge  aims at those who have aimed at them, and above all at those who hit
#   envy    aims at the leader
#   care    leaves less to whim
fox: {bluff: 1.0}
bull: {daring: 1.0, bluff: -1.0, care: -0.3}
mouse: {daring: -1.0}
viper: {grudge: 1.0}
owl: {care: 1.0}
peacock: {envy: 1.0, daring: 0.2}
