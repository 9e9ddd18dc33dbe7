-- It tells apart two players of one name.
ALTER TABLE cup_entries ADD COLUMN username TEXT;
