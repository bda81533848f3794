"""Making time pass for one game on a running site."""


def age(site, game, seconds):
    """Put all that has happened in a game this much further into the past."""

    def earlier(column):
        return f"{column} = strftime('%Y-%m-%d %H:%M:%f', {column}, '-{seconds} seconds')"

    site.sql(f"UPDATE matches_row SET {earlier('at')} WHERE game_id = ?", game)
    site.sql(f"UPDATE matches_offer SET {earlier('at')} WHERE game_id = ?", game)
    columns = ", ".join(map(earlier, ("deadline", "finished", "public_at")))
    site.sql(f"UPDATE matches_game SET {columns} WHERE id = ?", game)


def kinds_of_rows(site, game):
    rows = site.sql("SELECT kind FROM matches_row WHERE game_id = ? ORDER BY seq", game)
    return [kind for (kind,) in rows]
