create type notification.letter as (address text, text text, told jsonb, obstacle text);

comment on type notification.letter is 'A message as it would be sent now, or why it would not be.';
