create function ordering.is_for_later(sent ordering.order_request)
returns boolean
language sql immutable
return coalesce(btrim(sent.due_at) <> '', false);

comment on function ordering.is_for_later is 'Whether a request names a time, readable or not.';
