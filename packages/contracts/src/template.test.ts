import { describe, expect, it } from "vitest";
import { fillingProblem, fillTemplate, variablesIn } from "./template.ts";

describe("a template", () => {
  it("has variables in any script, and leaves other braces alone", () => {
    const text = '{{ 顧客 }} {{नाम}} {{due date}} {{顧客}} {{نام‌خانوادگی}} {{"a": 1}} {{}} {{#if x}} {one}';
    expect(variablesIn(text)).toEqual(["顧客", "नाम", "due date", "نام‌خانوادگی"]);
  });

  it("takes values as text", () => {
    expect(fillTemplate("{{a}} {{b}}", { a: "{{b}} $& $1", b: "<b>" })).toBe("{{b}} $& $1 <b>");
  });

  it("matches an accent however it was typed", () => {
    expect(fillTemplate("{{cafe\u0301}} {{caf\u00e9}}", { "cafe\u0301": "x" })).toBe("x x");
  });

  it("names every value that is missing or blank", () => {
    expect(fillingProblem("{{a}} {{b}} {{constructor}}", { a: "x", b: " " }, 100)).toBe(
      "Fill in “b”, “constructor”.",
    );
  });

  it("counts each use of a value against the limit", () => {
    expect(fillingProblem("{{a}}-{{a}}", { a: "xx" }, 5)).toBeNull();
    expect(fillingProblem("{{a}}".repeat(20_000), { a: "x".repeat(200_000) }, 200_000)).toMatch(/too long/);
  });
});
