"""Between the Match and those who play it: who sits where, what each may know, and the save."""
