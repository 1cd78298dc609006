alter table ordering."order"
add column cancel_command_id uuid,
add column cancel_sent_at timestamptz,
add column cancel_due_at timestamptz,
add column has_cancel_failed boolean not null default false;
comment on column ordering."order".cancel_command_id is 'iiko''s command, while its outcome is awaited.';
comment on column ordering."order".cancel_due_at is 'When to ask about that command, or to try again.';

alter table ordering.contact add column cancel_error text;
comment on column ordering.contact.cancel_error is 'Why iiko did not cancel the order, in its own words.';
