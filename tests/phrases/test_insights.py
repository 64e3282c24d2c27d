import pytest

from hanpan.app.review.collection import CollectionProgress
from hanpan.phrases.insights import describe_progress


@pytest.mark.parametrize(
    ("progress", "seconds", "status"),
    [
        (CollectionProgress(10, 1), 1, "1 of 10 games reviewed"),
        (CollectionProgress(10), 60, "0 of 10 games reviewed"),
        (CollectionProgress(9, under_way={7: 0.5}), 10, "0 of 9 games reviewed, about 3 min left"),
        (CollectionProgress(10, 1, refused=[7]), 10, "1 of 10 games reviewed, about 1 min left"),
        (CollectionProgress(5_000, 10), 36, "10 of 5,000 games reviewed, about 5 hours left"),
    ],
)
def test_the_time_left_is_given_once_it_can_be_told(progress, seconds, status):
    assert describe_progress(progress, seconds) == status
