"""The creative credits: who made a title, in what role, and how much of it is theirs."""
