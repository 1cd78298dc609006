create type notification.composed_message as (address text, text text, told jsonb, obstacle text);

comment on type notification.composed_message is 'A message as it would be sent now, or why it would not be.';
