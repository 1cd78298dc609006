create type notification.receiver_fields as (name platform.label, url text, topics text [], enabled boolean);
create domain notification.receiver_fields_json as jsonb;

comment on type notification.receiver_fields is 'The topics are menu.changed and order.changed.';
