import { mentionText } from "@retinue/contracts";
import { expect, test } from "vitest";
import { areAlike, wordingOf } from "./alike.ts";
import { unmentioned } from "./instructions.ts";

const alike = (a: string, b: string) => areAlike(wordingOf(a), wordingOf(b));

test.each([
  ["Checks invoices", "checks the invoice."],
  ["Checks invoices", "Checks invoices for errors"],
  ["Reviews supplier invoices and flags errors", "Flags errors in supplier invoices after reviewing them"],
  [
    "Researches a topic on the web and writes a short summary of the findings",
    "Researches a subject on the web and writes a short summary of findings",
  ],
  ["Prüft Rechnungen auf Fehler", "Prüft die Rechnung auf Fehler."],
  ["Vérifie les factures", "Ve\u0301rifie la facture"],
  ["Проверяет счета поставщиков", "Проверяет счета поставщика"],
  ["請求書を確認します", "請求書の確認"],
  ["检查发票", "负责检查发票"],
])("%s is described like %s", (a, b) => {
  expect([alike(a, b), alike(b, a)]).toEqual([true, true]);
});

test.each([
  ["Checks invoices", "Checks expense claims"],
  ["Answers tax questions", "Answers pay questions"],
  ["Handles billing questions from customers", "Handles shipping questions from customers"],
  ["Translates English to French", "Translates French to English"],
  [
    "Reviews sales contracts for the EU market and flags legal risks",
    "Reviews sales contracts for the US market and flags legal risks",
  ],
  ["Answers tier 1 support tickets by email and chat", "Answers tier 2 support tickets by email and chat"],
  ["Writes", "Writes release notes from merged changes"],
  ["Prüft Rechnungen", "Prüft Spesenabrechnungen"],
  ["請求書を確認します", "経費精算を確認します"],
  ["负责检查客户提交的发票", "负责检查客户提交的合同"],
  ["", ""],
])("%s is not described like %s", (a, b) => {
  expect([alike(a, b), alike(b, a)]).toEqual([false, false]);
});

test.each([
  ["Ask the invoice-checker.", ["Invoice Checker"], []],
  ["Ask Invoice\nChecker.", ["Invoice Checker", "Checker"], ["Checker"]],
  ["Start several Researchers.", ["Researcher"], []],
  ["Use the right syntax.", ["Tax"], ["Tax"]],
  ["Ask C++ (new) first.", ["C++ (new)", "C."], ["C."]],
  ["請求書は経理担当に、翻訳はWriterに頼む", ["経理担当", "Writer", "営業"], ["営業"]],
  [`Ask ${mentionText("agent", "id-0", "Old Writer")}.`, ["Author", "Writer"], ["Writer"]],
])("%j, of %j, leaves out %j", (instructions, names, missing) => {
  const agents = names.map((name, index) => ({ id: `id-${index}`, name, draftName: null }));
  expect(unmentioned(instructions, agents).map(({ name }) => name)).toEqual(missing);
});
