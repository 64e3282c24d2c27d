def online_games(days, site="https://lichess.org/abcd1234", player="pobi", moves="1. e4 e5"):
    """One player's games as White, on these days of one month."""
    return "".join(
        f'[Site "{site}"]\n[Date "2025.05.{day:02}"]\n[White "{player}"]\n[Black "rival{day}"]\n'
        f'[Result "0-1"]\n\n{moves} 0-1\n\n'
        for day in days
    )
