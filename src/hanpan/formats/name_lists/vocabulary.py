"""The words by which headings, titles and rows that are nobody are known."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import lru_cache

from hanpan.race.names import PADDING


class Heading(IntEnum):
    """What a heading says is under it. Those that head names come first, the surest in front."""

    FULL_NAME = auto()
    DISPLAY_NAME = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    PERSON = auto()
    """`Student` or `Guest`, which may also be someone's role."""
    SOME_NAME = auto()
    NICKNAME = auto()
    IDENTIFIER = auto()
    TICKETS = auto()
    ATTENDED = auto()
    OTHER = auto()

    @property
    def heads_names(self) -> bool:
        return self <= Heading.NICKNAME

    @property
    def is_unmistakable(self) -> bool:
        return self <= Heading.FAMILY_NAME


_PEOPLE = (
    "(participant|player|member|student|pupil|learner|attendee|entrant|employee|guest|driver|racer"
    "|candidate|applicant|respondent|registrant|recipient|volunteer|child|person|car)"
)
_PEOPLE_KO = (
    "(참가자|참여자|참석자|응모자|신청자|대상자|응답자|지원자|수강생|교육생|후보자?|학생|원아|직원|사원"
    "|회원|팀원|부원|선수|고객)"
)
_NAME_KO = "(이름|성명|성함)"
_OF_SOMETHING_ELSE = (
    "meeting|session|webinar|event|course|class|section|group|team|company|organi[sz]|school|file"
    "|host|teacher|instructor|parent|guardian|manager|emergency|country|region|source|ticket|room"
    "|product|project|device|department|middle|phonetic|prefix|suffix"
    "|회의|모임|행사|과목|강좌|팀|회사|학교|파일|호스트|담임|교사|보호자|학부모|부모|^[부모]성명"
    "|부서|국가|지역|상품"
)
# Each pattern is for a whole cell, as `_word` leaves it. The first that fits counts.
_HEADINGS = {
    Heading.FULL_NAME: (
        f"(full|real|legal)?names?|{_PEOPLE}s?(full)?names?|(first|last)name(last|first|sur)name"
        "|(first(and|&)?last|last(and|&)?first)(name)?|nameandsurname"
        "|(whatis|whats|(please)?(enter|type|write))?your(full|firstandlast)?name"
        f"|{_PEOPLE_KO}?(전체)?{_NAME_KO}([을이은].*(세요|시오|까|요))?|{_PEOPLE_KO}명"
        f"|{_NAME_KO}name|name{_NAME_KO}|氏名|名前|姓名|nom(complet)?|nombre(completo)?"
        "|nome(completo)?|vollständigername|naam|navn|namn"
    ),
    Heading.DISPLAY_NAME: f"{_PEOPLE}?(display|screen)name|표시(이름|명)|表示名",
    Heading.GIVEN_NAME: f"({_PEOPLE}s?|your|legal)?((first|given|fore)names?|first)|fname"
    "|vorname|prénom|voornaam|名",
    Heading.FAMILY_NAME: f"({_PEOPLE}s?|your|legal)?((last|family|sur)names?|last)|lname"
    "|성|성씨|nachname|familienname|nomdefamille|apellidos?|cognome|sobrenome|achternaam|姓",
    Heading.PERSON: f"({_PEOPLE}|user)s?|people|children|who|roster|{_PEOPLE_KO}|발표자|담당자",
    Heading.NICKNAME: "(nick|user)names?|alias|handle|닉네임|별명|사용자(이름|명)",
    Heading.IDENTIFIER: (
        f"({_PEOPLE}|user|sis|sisuser|sislogin|login)?(id|no|number|idnumber)|nr|#"
        "|번호|순번|연번|순|학번|사번|출석번호|아이디"
    ),
    Heading.TICKETS: (
        "(numberof|noof|raffle)?(tickets?|entries)|weights?|chances|quantity|qty"
        "|(응모권|추첨권|티켓)(수|개수|수량)?|가중치|수량|매수|장수"
    ),
    Heading.ATTENDED: "attend(ed|ance|ing)|present|checkedin|(참석|출석)(함|여부)?|출결",
    Heading.OTHER: (
        f"(?=.*(name|이름|성명)).*({_OF_SOMETHING_ELSE}).*"
        r"|\w{0,12}e?mail(address)?|\w{0,12}(time|duration)|time(stamp|joined|exited)"
        "|(meeting|webinar)(id|title)|topic|team|groups?|class|section|grade|dept|department|role"
        "|status|company|country|city|gender|sex|phone(number)?|score|age|date|notes?|comments?"
        r"|\w{0,4}(이메일|시간)(주소)?|회의id|주제|기간|역할|팀|팀명|조|부서|소속|학과|학년|반|직급"
        "|성별|생년월일|연락처|전화번호|주소|점수|나이|날짜|비고|타임스탬프"
    ),
    Heading.SOME_NAME: f".*{_NAME_KO}.*",
}
_HEADING = re.compile("|".join(f"(?P<{key.name}>{words})" for key, words in _HEADINGS.items()))
_NAME_AS_A_WORD = re.compile(r"(?<![a-z])names?\b", re.IGNORECASE)
_ORIGINAL_NAME = re.compile(r"\((original name|원래 이름)\)", re.IGNORECASE)
_ROLE = re.compile(f"{_PEOPLE}|{_PEOPLE_KO}|user|teacher|host|organi[sz]er|presenter|staff|교사")
_ASIDE = re.compile(
    r"\b(hosts?|panell?ists?|organi[sz]ers?|activities|engagement|summary|other attended"
    r"|wait(ing)? ?list(ed)?)\b|호스트|패널|모임 내|요약|대기자",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r".*[:：]|#+ .*|※.*|[-=]{3,} ?\w.*[-=]{3,}|.*(명단|목록|순서|명렬표?|명부|출석부|학년도.*)"
    r"|.*\b(roster|attendance|attendees|participants|members|entrants|sign-?ups?"
    r"|(name|guest|team|staff|class|wait(ing)?) ?list)( \(\d+\))?|list of .*"
    r"|(from|sent|subject|date|teacher|class|course"
    r"|보낸 ?사람|제목|날짜|일시|장소|담임|작성.?|출력..?)"
    r" ?[:：].*",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?=.* [a-z]{2,} ).*\w{3}[.!?]|.+ .*(세요|니다|바람)[.!~]*")
_TOTAL = re.compile(
    rf"((grand|sub)[ -]?)?totals?( (count|number|people|{_PEOPLE}s))?([ :(].*\d.*)?"
    "|((overall|class|group) )?average"
    r"|\d+ (people|students|participants|attendees|members|names|rows|records)"
    r"|(합 ?계|총 ?계|소 ?계|총 ?원|총 ?인원|계|평 ?균)([ :(].*)?|(총|이상|남|여)?[ :]*\d+ ?명.*",
    re.IGNORECASE,
)
_FIGURES = re.compile(
    "sum|mean|median|count|highest|lowest|(max(imum)? )?points( possible)?|(due )?date"
    "|배점|만점|날짜|점수|.*인원",
    re.IGNORECASE,
)
_NOBODY = re.compile(
    r"test student|student,? test|\{\".*|.*(note ?taker|otterpilot|\.ai meeting notes).*",
    re.IGNORECASE,
)
_NO_NAME = re.compile(
    r"([-–—_=*.·])\1*|:?-+:?|n/a|\(blank\)|\W*이하 ?(여백|빈칸)\W*", re.IGNORECASE
)
_FOOTER_LABEL = re.compile(
    r"부?담임 ?(교사)?:?|작성자:?|출력자:?|\d+ / \d+|page \d+.*", re.IGNORECASE
)
_LONGEST_HEADING = 200  # characters


def heading_of(cell: str) -> Heading | None:
    return _heading_of(cell[:_LONGEST_HEADING])


@lru_cache(maxsize=4096)
def _heading_of(cell: str) -> Heading | None:
    if _ORIGINAL_NAME.search(cell):
        return Heading.FULL_NAME
    found = _HEADING.fullmatch(_word(cell))
    if found and found.lastgroup:
        return Heading[found.lastgroup]
    return Heading.SOME_NAME if _NAME_AS_A_WORD.search(cell) else None


_NAME_HEADING = re.compile("|".join(_HEADINGS[key] for key in Heading if key.is_unmistakable))


def is_name_heading(cell: str) -> bool:
    """Whether the cell is a heading such as `Name`, which nobody is called."""
    return bool(_NAME_HEADING.fullmatch(_word(cell)))


def is_role(cell: str) -> bool:
    return bool(_ROLE.fullmatch(_word(cell)))


def is_aside(title: str) -> bool:
    """Whether a section with this title is about something other than those who took part."""
    return bool(_ASIDE.search(title[:_LONGEST_HEADING]))


def is_title(text: str) -> bool:
    return _fits(_TITLE, text) or (" " in text and _fits(_SENTENCE, text))


def is_total(text: str) -> bool:
    return _fits(_TOTAL, text)


def labels_figures(text: str) -> bool:
    """Whether, in a table, the text starts a row such as a gradebook's `Points Possible`."""
    return _fits(_FIGURES, text)


def labels_a_footer(text: str) -> bool:
    """Whether the text starts a row that has a page's number, or the name of whoever made it."""
    return _fits(_FOOTER_LABEL, text)


def is_nobody(text: str) -> bool:
    """A course's test account, a meeting's recording bot, or a survey tool's row of codes."""
    return _fits(_NOBODY, text)


def is_placeholder(text: str) -> bool:
    return _fits(_NO_NAME, text)


def fold(cell: str) -> str:
    """The cell without regard to case, width or spaces."""
    text = unicodedata.normalize("NFKC", cell[:_LONGEST_HEADING])
    return "".join(text.strip(PADDING).casefold().split())


def _fits(pattern: re.Pattern[str], text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and bool(pattern.fullmatch(text))


def _word(cell: str) -> str:
    """A heading without punctuation or remarks: `2. Full_Name (required):` is `fullname`."""
    if cell.isalnum():
        return fold(cell)
    return re.sub(r"^q?\d+[.)]|\(.*\)|#(?=.)|[-_.,:?*/\[\]<>'’]", "", fold(cell))
