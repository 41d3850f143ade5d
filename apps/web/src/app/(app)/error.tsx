"use client";

// A boundary inside the shell, so that the sidebar outlives a page that fails.
export { default } from "../error.tsx";
