"""The league pages. A form posts to its own page, naming an `action`."""
