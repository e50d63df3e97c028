"""A deck played on the rules engine against opponents who do nothing: its kill turn, goals and mulligans."""
