-- A search visits thousands of passages and reads the text of a few, so text and terms are kept out of line.
ALTER TABLE "Passage" SET (toast_tuple_target = 256);
