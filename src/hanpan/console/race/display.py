"""The ways to show a race."""

from dataclasses import dataclass
from typing import Literal

from hanpan.console.race import plain
from hanpan.race import Race

Form = Literal["plain", "animated", "quiet", "json", "csv"]


@dataclass(frozen=True)
class Display:
    form: Form
    speed: float = 1.0

    @property
    def for_programs(self) -> bool:
        """Whether standard output must hold the result and nothing else."""
        return self.form in ("json", "csv")

    def check(self, names: tuple[str, ...], rounds: int, pick: int | None) -> None:
        if self.form == "plain":
            plain.check_trace_size(names, rounds, pick)

    def show(self, race: Race) -> None:
        if self.form == "plain":
            plain.print_race(race)
        elif self.form == "quiet":
            plain.print_result(race)
        elif self.form == "animated":
            from hanpan.console.race.animation import animate

            animate(race, self.speed)
        else:
            from hanpan.console.race.export import json_text, print_csv

            if self.form == "csv":
                print_csv(race)
            else:
                print(json_text(race.to_dict()))
