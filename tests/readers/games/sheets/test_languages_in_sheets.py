# ruff: noqa: E501
from datetime import date

import pytest
from babel.dates import format_date

from calculators.games import Colour, Skip
from calculators.months import Month
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.values import dates
from tests.readers.inputs import games_of, read
from tests.support import written

OWN_SHEETS = {
    "de": """Datum;Runde;Meine Elo;K-Faktor;Gegner;Elo des Gegners;Farbe;Ergebnis;Bedenkzeit;Bemerkung
7. März 2026;1;1650;40;Frei;1800;Weiß;Sieg;Schnellschach;
7. März 2026;2;1650;40;Orr;1750;Schwarz;Unentschieden;Schnellschach;
7. März 2026;3;1650;40;Pike;ohne Elo;Weiß;verloren;Schnellschach;
7. März 2026;4;1650;40;Freilos;;;1;Schnellschach;
7. März 2026;5;1650;40;Ray;1700;Weiß;kampflos gewonnen;Schnellschach;
7. März 2026;6;1650;40;Sol;1600;Weiß;0;Schnellschach;nicht angetreten
Summe;;;;;;;3,5;;""",
    "es": """Fecha;Ronda;Mi Elo;Factor K;Nombre del rival;Elo del rival;Color;Resultado;Ritmo de juego;Notas
7 de marzo de 2026;1;1650;40;Libre;1800;Blancas;Victoria;Rápidas;
7 de marzo de 2026;2;1650;40;Orr;1750;Negras;Tablas;Rápidas;
7 de marzo de 2026;3;1650;40;Pike;sin Elo;Blancas;Derrota;Rápidas;
7 de marzo de 2026;4;1650;40;Descanso;;;1;Rápidas;
7 de marzo de 2026;5;1650;40;Ray;1700;Blancas;Victoria por incomparecencia;Rápidas;
7 de marzo de 2026;6;1650;40;Sol;1600;Blancas;0;Rápidas;Incomparecencia
Suma;;;;;;;3,5;;""",
    "fr": """Date;Ronde;Mon Elo;Coefficient K;Adversaire;Elo de l’adversaire;Couleur;Résultat;Cadence;Remarques
7 mars 2026;1;1650;40;Blanc;1800;Blancs;Gain;Rapide;
7 mars 2026;2;1650;40;Orr;1750;Noirs;Nulle;Rapide;
7 mars 2026;3;1650;40;Pike;NC;Blancs;Défaite;Rapide;
7 mars 2026;4;1650;40;Exempt;;;1;Rapide;
7 mars 2026;5;1650;40;Ray;1700;Blancs;Gain par forfait;Rapide;
7 mars 2026;6;1650;40;Sol;1600;Blancs;0;Rapide;par forfait
Total;;;;;;;3,5;;""",
    "pt": """Data;Rodada;Meu rating;Fator K;Adversário;Rating do adversário;Cor;Resultado;Ritmo;Observações
7 de março de 2026;1;1650;40;Livre;1800;Brancas;Vitória;Rápido;
7 de março de 2026;2;1650;40;Orr;1750;Pretas;Empate;Rápido;
7 de março de 2026;3;1650;40;Pike;sem rating;Brancas;Derrota;Rápido;
7 de março de 2026;4;1650;40;Folga;;;1;Rápido;
7 de março de 2026;5;1650;40;Ray;1700;Brancas;Vitória por W.O.;Rápido;
7 de março de 2026;6;1650;40;Sol;1600;Brancas;0;Rápido;W.O.
Soma;;;;;;;3,5;;""",
    "ru": """Дата;Тур;Мой рейтинг;Коэффициент К;Соперник;Рейтинг соперника;Цвет;Результат;Контроль;Примечание
7 марта 2026 г.;1;1650;40;Белых;1800;белые;победа;рапид;
7 марта 2026 г.;2;1650;40;Орлов;1750;чёрные;ничья;рапид;
7 марта 2026 г.;3;1650;40;Панин;б/р;белыми;поражение;рапид;
7 марта 2026 г.;4;1650;40;свободен;;;1;рапид;
7 марта 2026 г.;5;1650;40;Рябов;1700;белые;техническая победа;рапид;
7 марта 2026 г.;6;1650;40;Сомов;1600;белые;0;рапид;неявка
Итого;;;;;;;3,5;;""",
}


@pytest.mark.parametrize("language", OWN_SHEETS)
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_a_players_own_sheet(language, case):
    reading = read(case(OWN_SHEETS[language]))
    (entry,) = reading.entries
    assert written(entry.games) == "W1800 D1750 L0 B X1700 F1600"
    assert [game.colour for game in entry.games[:2]] == [Colour.WHITE, Colour.BLACK]
    assert (entry.rating, entry.k, reading.facts.speed, reading.facts.month) == (
        1650,
        40,
        "rapid",
        Month(2026, 3),
    )


@pytest.mark.parametrize(
    ("heading", "draw", "bye"),
    [
        ("Weiß;Elo Weiß;Schwarz;Elo Schwarz;Ergebnis", "Unentschieden", "Freilos"),
        ("Blancas;Elo de las blancas;Negras;Elo de las negras;Resultado", "tablas", "descansa"),
        ("Blancs;Classement Blancs;Noirs;Classement Noirs;Résultat", "nulle", "exemptée"),
        ("Brancas;Rating das brancas;Pretas;Rating das pretas;Placar", "empate", "folga"),
        ("Белые;Рейтинг белых;Чёрные;Рейтинг чёрных;Итог", "ничья", "свободен"),
    ],
)
def test_white_and_black(heading, draw, bye):
    text = f"{heading}\nAnn;1500;Bob;1600;0:1\nCy;1700;Ann;1500;{draw}\nAnn;1500;{bye};;1"
    assert games_of(text) == ["L1600 D1700 B", "W1500", "D1500"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Blancas;Elo;Negras;Elo;Ganador\nAna;1500;Victoria;1600;Victoria", ["L1600", "W1500"]),
        ("Blancs;Elo;Noirs;Elo;Vainqueur\nAnn;1500;Bob;1600;Noirs", ["L1600", "W1500"]),
        ("Weiß;Elo;Schwarz;Elo;Ergebnis\nAnn;1500;Bob;1600;Schwarz gewinnt", ["L1600", "W1500"]),
        ("Rival;Resultado\n1800;V\n1750;E\n1900;D", ["W1800 D1750 L1900"]),
        ("Rival;Resultado\n1800;W\n1750;D", ["W1800 D1750"]),
        ("Opponent;Result\n1800;V\n1750;N\n1900;D", ["W1800 D1750 L1900"]),
        ("Opponent;Result\n1750;D", ["D1750"]),
        ("Gegner;Ergebnis\n1800;S\n1750;R\n1900;N", ["W1800 D1750 L1900"]),
        ("Gegner;Ergebnis\n1900;V", ["L1900"]),
        ("Adversaire;Résultat\n1900;V", ["W1900"]),
        ("Adversaire;Résultat\n1900;N", ["D1900"]),
        ("Соперник;Результат\n1800;в\n1750;н\n1900;п", ["W1800 D1750 L1900"]),
        ("Adversário;Cor;Resultado\n1800;B;1-0\n1900;P;1-0", ["W1800 L1900"]),
        ("Соперник;Цвет;Результат\n1800;б;1:0\n1900;ч;1:0", ["W1800 L1900"]),
        ("Name;Ranking;Elo;Res\nOrr;112;1800;D", ["D1800"]),
        ("Runde;Gegner-Elo;Ergebnis\n-;-;\n1;1800;Sieg", ["W1800"]),
        ("Opponent;Ranking;Result\n1800;112;W", ["W1800"]),
    ],
)
def test_what_the_rest_of_the_sheet_settles(text, expected):
    assert games_of(text) == expected


@pytest.mark.parametrize(
    ("text", "letter"),
    [
        ("Rival;Resultado\n1900;D", "D"),
        ("Opponent;Result\n1900;D\n1800;victoire", "D"),
        ("Opponent;Result\n1900;V", "V"),
        ("Соперник;Результат\n1900;П\n1750;Н", "П"),
        ("Adversaire;Couleur;Résultat\n1900;B;1-0", "B"),
        ("Blancas;Elo;Negras;Elo;Ganador\nAna;1500;Bea;1600;B", "B"),
        ("Weiß;Elo;Schwarz;Elo;Ergebnis\nAnn;1500;Bob;1600;S", "S"),
    ],
)
def test_an_unsettled_letter_is_refused(text, letter):
    with pytest.raises(ReadError, match=f"Line 2: .*“{letter}” means different things"):
        read(text)


def test_a_stray_letter_among_english_ones_is_no_result():
    with pytest.raises(ReadError, match="Line 3: “V” is not a result"):
        read("Opponent;Result\n1900;D\n1800;V\n1700;L")


def test_an_unknown_result_is_quoted_as_it_was_written():
    with pytest.raises(ReadError, match="“kein Sieg” is not a result"):
        read("Gegner;Ergebnis\n1800;kein Sieg")


@pytest.mark.parametrize(
    "text",
    [
        "Meine Elo;Meine DWZ;Gegner-Elo;Gegner-DWZ;Ergebnis\n1650;1550;1800;1700;1",
        "Eigene DWZ;Eigene Elo;Gegner;DWZ;Elo;Ergebnis\n1550;1650;Orr;1700;1800;1",
        "Spieler;Elo;DWZ;Gegner;Elo;DWZ;Ergebnis\nAnn;1650;1550;Orr;1800;1700;1",
        "My Elo;My DWZ;Opponent Elo;DWZ;Result\n1650;1550;1800;1700;1",
        "My Elo;My DWZ;Opponent DWZ;Elo;Result\n1650;1550;1700;1800;1",
        "Weiß;Elo;DWZ;Schwarz;Elo;DWZ;Ergebnis\nAnn;1650;1550;Orr;1800;1700;1-0",
        "Weiß;Schwarz;Elo Weiß;Elo Schwarz;DWZ Weiß;DWZ Schwarz;Erg.\nAnn;Orr;1650;1800;1550;1700;1-0",
    ],
)
@pytest.mark.parametrize("other", ["DWZ", "CFC"])
def test_the_chosen_system_picks_its_column(text, other):
    def first(**options):
        entry = read(text.replace("DWZ", other), **options).entries[0]
        return entry.rating, written(entry.games)

    assert first() == first(system="fide") == (1650, "W1800")
    assert first(system=other.lower()) == (1550, "W1700")


def test_a_national_rating_is_the_opponents_and_not_the_players():
    text = "Spieler;Elo;DWZ;Gegner;Elo;DWZ;Ergebnis\nAnn;1650;1550;Orr;;1700;1"
    (game,) = read(text).entries[0].games
    assert (game.opponent, game.skip) == (1700, Skip.NATIONAL)


@pytest.mark.parametrize(
    "heading",
    ["Gegner;Ergebnis;Gewertet\n", "Соперник;Результат;Обсчёт\n", "Rival;Puntos;Válida\n"],
)
@pytest.mark.parametrize("no", ["nein", "non", "não", "нет"])
def test_a_game_that_is_not_rated(heading, no):
    games = read(f"{heading}1800;1;\n1700;1;{no}").entries[0].games
    assert [game.skip for game in games] == [None, Skip.NOT_RATED]


def test_siblings_are_two_players():
    text = "Nom;Prénom;Mon Elo;Adversaire;Elo adverse;Résultat\nRoy;Léa;1500;A;1800;1\nRoy;Luc;1400;B;1700;0"
    assert [entry.name for entry in read(text).entries] == ["Léa Roy", "Luc Roy"]


@pytest.mark.parametrize("locale", ["en_GB", "de", "de_AT", "es", "fr", "pt", "pt_PT", "ru"])
@pytest.mark.parametrize("style", ["full", "long", "d MMM y", "EEE d MMM y", "d LLLL y"])
def test_every_month_by_name(locale, style):
    for month in range(1, 13):
        for day in range(14, 21):
            text = format_date(date(2026, month, day), style, locale)
            assert list(dates.readings(text).values()) == [(2026, month, day)], text
