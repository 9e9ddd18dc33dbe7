-- What went wrong since the last post that is known to have gone out.
ALTER TABLE daily_posts ADD COLUMN warning TEXT;
