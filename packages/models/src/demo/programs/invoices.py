"""Reads a CSV of invoices as a spreadsheet saved it, or says why it cannot."""

import csv
import io
import json
import re
import unicodedata
from collections import namedtuple
from decimal import Decimal

Invoice = namedtuple("Invoice", "row number vendor category amount")
Ledger = namedtuple("Ledger", "invoices columns currency notes")


class Unreadable(Exception):
    """Its message names the cause and the fix."""


# Where a file has several of a column's names, the earliest here wins.
COLUMNS = {
    "amount": "amount|invoice amount|total amount|total|invoice total|gross|gross amount|amount due|betrag|montant|importe",
    "number": "invoice number|invoice no|invoice nr|invoice num|invoice id|invoice|number|reference|id|rechnungsnummer|facture|factura",
    "vendor": "vendor|vendor name|supplier|supplier name|payee|merchant|company|lieferant|fournisseur|proveedor",
    "category": "category|expense category|expense type|kategorie|catégorie|categoría",
    "currency": "currency|currency code|währung|devise|moneda",
}
CODES = "USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|SGD|HKD"
SIGNS = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR"}
CURRENCY = re.compile(rf"{CODES}|[A-Z]{{0,2}}\$|[€£¥₹]|KR\.?|ZŁ")
TOTAL_LABEL = re.compile(r"((grand |sub ?-?)?totals?( .*)?|sum|summe|gesamt):?", re.I)
INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\u200b\ufeff]")
SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 30


def tidy(cell):
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


def columns_in(cells):
    """Positions by role, if these cells are a header."""
    bare = [re.sub(rf"\(.*\)|\[.*\]|(\b|_)({CODES})$", "", tidy(cell), flags=re.I) for cell in cells]
    names = [re.sub(r"[\W_]", "", cell.casefold()) for cell in bare]
    found = {}
    for role, aliases in COLUMNS.items():
        name = next((alias for alias in aliases.replace(" ", "").split("|") if alias in names), None)
        if name:
            found[role] = [position for position, other in enumerate(names) if other == name]
    if "amount" not in found or not {"number", "vendor"} & found.keys():
        return None
    for role, positions in found.items():
        if len(positions) > 1:
            raise Unreadable(f'Two columns are named "{tidy(cells[positions[0]])}". Rename or remove one.')
    return {role: positions[0] for role, positions in found.items()}


def find_table(text):
    """The header, its columns, and the numbered rows below it."""
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        row, columns = 0, None
        try:
            for row, header in zip(range(1, HEADER_WITHIN_ROWS + 1), reader):
                columns = columns_in(header)
                if columns:
                    return header, columns, list(enumerate(reader, row + 1))
        except csv.Error:
            if columns:
                raise Unreadable(f"A quotation mark before line {reader.line_num} is never closed. Close it.")
    raise Unreadable("No header row was found. One row must name an Amount column, and an Invoice or a Vendor column.")


def read_number(text, decimal_mark):
    """None if the text is not a number with this decimal mark."""
    text = CURRENCY.sub("", unicodedata.normalize("NFKC", text).upper()).strip()
    negative = re.fullmatch(r"\((.*)\)|[-−–](.*)|(.*)-", text)
    digits = (negative[negative.lastindex] if negative else text.lstrip("+")).strip()
    group = "[, '’]" if decimal_mark == "." else "[. '’]"
    grouped = rf"[1-9]\d{{0,2}}(?:{group}\d{{2,3}})*{group}\d{{3}}"
    match = re.fullmatch(rf"(\d{{1,18}}|{grouped}|(?=.\d))(?:[{decimal_mark}](\d+))?(E[+-]\d\d)?", digits)
    if not match or not digits:
        return None
    value = Decimal(f"0{re.sub(group, '', match[1])}.{match[2] or 0}{match[3] or ''}")
    return -value if negative else value


def read_amounts(records):
    """One decimal mark must fit the whole column, and leave no doubt."""
    point, comma = ([read_number(record["amount"], mark) for record in records] for mark in ".,")

    def example(index):
        return f'"{records[index]["amount"][:40]}" in row {records[index]["row"]}'

    for index, readings in enumerate(zip(point, comma)):
        if readings == (None, None):
            if not records[index]["amount"]:
                raise Unreadable(f"Row {records[index]['row']} has no amount. Fill it in, or remove the row.")
            raise Unreadable(f"The amount {example(index)} is not a number. Write it like 1234.50.")
    if None in point and None in comma:
        both = f"{example(comma.index(None))} and {example(point.index(None))}"
        raise Unreadable(f"The amounts {both} use different decimal marks. Use one throughout.")
    if None not in point and None not in comma and point != comma:
        doubtful = example(next(index for index in range(len(point)) if point[index] != comma[index]))
        raise Unreadable(f"The amount {doubtful} could have thousands or decimals. Write amounts with two decimals.")
    return comma if None in point else point


def read_currency(records):
    first_rows = {}
    for record in records:
        written = CURRENCY.search(record["amount"].upper())
        name = record.get("currency", "").upper() or (written[0] if written else "")
        if name:
            first_rows.setdefault(SIGNS.get(name, name), (name[:10], record["row"]))
    named = list(first_rows.values())
    if len(named) > 1:
        both = " and ".join(f"{name} in row {row}" for name, row in named[:2])
        raise Unreadable(f"It mixes currencies ({both}), which cannot be added up. Send one file for each.")
    return named[0][0] if named else ""


def read_records(header, columns, rows):
    """The rows that are invoices, and the numbers of those that are totals or remarks."""
    records, left_out = [], []
    widths = [len(cells) for _, cells in rows if len(cells) >= len(header)]
    usual_width = min(widths, default=0)
    for row, raw in rows:
        cells = [tidy(cell) for cell in raw]
        if not any(cells) or cells == [tidy(cell) for cell in header]:
            continue
        later_lines = [line for cell in raw for line in cell.split("\n")[1:]]
        if any(len(re.split(f"[{SEPARATORS}]", line)) >= len(header) for line in later_lines):
            raise Unreadable(f"A quotation mark in row {row} is not closed, and takes in the rows below. Close it.")
        if any(cells[len(header) :]) or len(cells) > usual_width >= len(header):
            raise Unreadable(f"Row {row} has more cells than the header. Put quotes around values that hold a separator.")
        record = {role: cells[position] if position < len(cells) else "" for role, position in columns.items()}
        names = [name for name in (record.get("number"), record.get("vendor")) if name]
        # A vendor may be called Total, but then its row has an invoice number or other details.
        words = [cell for cell in cells if re.search(r"[^\W\d]", CURRENCY.sub("", cell))]
        only_a_label = len(words) == 1 and names in ([], words)
        is_total = TOTAL_LABEL.fullmatch(words[0] if only_a_label else record.get("number", ""))
        is_remark = not re.search(r"\d", record["amount"]) and sum(map(bool, cells)) == 1
        if is_total or is_remark:
            left_out.append(row)
        elif not names:
            raise Unreadable(f"Row {row} has no invoice number or vendor. Fill one in, or remove the row if it is a total.")
        else:
            records.append({**record, "row": row})
    return records, left_out


def read_ledger(path):
    with open(path, "rb") as file:
        data = file.read()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Excel's plain "CSV". Digits and separators are the same in every such code page.
        text = data.decode("cp1252", "replace")
    if not text.strip():
        raise Unreadable("It is empty.")
    header, columns, rows = find_table(text)
    records, left_out = read_records(header, columns, rows)
    if not records:
        raise Unreadable("It has a header but no invoices below it.")
    currency = read_currency(records)
    invoices = [
        Invoice(record["row"], record.get("number", ""), record.get("vendor", ""), record.get("category", ""), amount)
        for record, amount in zip(records, read_amounts(records))
    ]
    listed = ", ".join(map(str, left_out[:10])) + (", …" if len(left_out) > 10 else "")
    notes = [f"Rows left out as totals or remarks: {listed}."] if left_out else []
    return Ledger(invoices, {role: tidy(header[position]) for role, position in columns.items()}, currency, notes)
