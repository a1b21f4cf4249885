"""The machinery of BANG!. It names no card and no character: those come from a rule set."""
