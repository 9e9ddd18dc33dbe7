-- A post that has stopped has no `due_at`, so one column can say what is wrong with any post.
UPDATE daily_posts SET fault = COALESCE(fault, warning);
ALTER TABLE daily_posts DROP COLUMN warning;
