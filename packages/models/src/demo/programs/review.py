"""Usage: review.py totals|policy INVOICES.csv REPORT.md POLICY_JSON

Writes the whole report, and prints a short form of it between <summary> tags,
or what is wrong with the file between <problem> tags.
"""

import json
import os
import re
import sys
from collections import namedtuple

# The Python of just-bash does not look beside the script by itself.
sys.path.insert(0, os.path.dirname(sys.argv[0]))
from invoices import Unreadable, read_ledger

Table = namedtuple("Table", "head rows")

FINDINGS = "| Invoice | Vendor | Amount | Finding |\n|---|---|--:|---|"
VENDORS = "| Vendor | Invoices | Total |\n|---|--:|--:|"
SUMMARY_ROWS = 15


def plain(text):
    """Text from the file stays text in Markdown."""
    return re.sub(r"([\\`*_\[\]|~$&])", r"\\\1", text).replace("<", "&lt;")


def cell(text):
    return plain(text if len(text) <= 60 else text[:59] + "…") or "(none)"


def count(number, one, many):
    return f"{number or 'no'} {one if number == 1 else many}"


def money(ledger, amount):
    return plain(f"{amount:,.2f} {ledger.currency}".strip())


def finding(ledger, invoice, text):
    return [cell(invoice.number), cell(invoice.vendor), money(ledger, invoice.amount), text]


def totals(ledger, _policy):
    vendors, first_rows, duplicates = {}, {}, []
    for invoice in ledger.invoices:
        vendors.setdefault(invoice.vendor.casefold(), []).append(invoice)
        first_row = first_rows.setdefault((invoice.vendor.casefold(), invoice.number.casefold()), invoice.row)
        if invoice.number and first_row != invoice.row:
            duplicates.append((invoice, f"Duplicate: row {invoice.row} repeats row {first_row}"))

    def total(invoices):
        return sum(invoice.amount for invoice in invoices)

    whole = total(ledger.invoices)
    sentences = [
        f"The total is **{money(ledger, whole)}** for {count(len(ledger.invoices), 'invoice', 'invoices')},"
        f' from the column "{cell(ledger.columns["amount"])}".'
    ]
    if "number" not in ledger.columns:
        sentences.append("Duplicates were not looked for, since no column is named Invoice.")
    elif duplicates:
        rest = money(ledger, whole - total(invoice for invoice, _ in duplicates))
        sentences.append(f"Without {count(len(duplicates), 'duplicate', 'duplicates')} it is **{rest}**.")
    else:
        sentences.append("There are no duplicates.")
    by_vendor = [
        [cell(group[0].vendor), str(len(group)), money(ledger, total(group))]
        for group in sorted(vendors.values(), key=total, reverse=True)
    ]
    found = [finding(ledger, invoice, text) for invoice, text in duplicates]
    return "Invoice report", sentences + ledger.notes, [Table(VENDORS, by_vendor), Table(FINDINGS, found)]


def breaches(ledger, policy):
    found = []
    for invoice in ledger.invoices:
        # "Meal" and "Meals & drinks" both count as meals.
        limits = [
            (limit, name) for name, limit in policy["byCategory"].items() if name.rstrip("s") in invoice.category.casefold()
        ]
        limit, name = min(limits, default=(policy["anyInvoice"], "one invoice"))
        if invoice.amount > limit:
            found.append(finding(ledger, invoice, f"Over the limit of {limit:,} for {name}"))
    sentences = [f"The expense policy check found **{count(len(found), 'breach', 'breaches')}**."]
    if found:
        sentences.append("A breach needs a manager's approval.")
    if "category" not in ledger.columns:
        sentences.append(f"No column is named Category, so only the limit of {policy['anyInvoice']:,} was applied.")
    return "Expense policy report", sentences, [Table(FINDINGS, found)]


def markdown(sentences, tables, max_rows=None):
    blocks = [" ".join(sentences)]
    for head, rows in tables:
        lines = [f"| {' | '.join(row)} |" for row in rows[:max_rows]]
        if len(lines) < len(rows):
            lines.append(f"| … and {len(rows) - len(lines)} more in the report |")
        if lines:
            blocks.append("\n".join([head, *lines]))
    return "\n\n".join(blocks)


def main(job, source, report, policy):
    sys.stdout.reconfigure(encoding="utf-8")
    try:
        ledger = read_ledger(source)
    except Unreadable as problem:
        print(f"<problem>\n{plain(str(problem))}\n</problem>")
        return
    title, sentences, tables = {"totals": totals, "policy": breaches}[job](ledger, json.loads(policy))
    with open(report, "w", encoding="utf-8") as file:
        file.write(f"# {title}\n\n{markdown(sentences, tables)}\n")
    print(f"<summary>\n{markdown(sentences, tables, SUMMARY_ROWS)}\n</summary>")


main(*sys.argv[1:])
