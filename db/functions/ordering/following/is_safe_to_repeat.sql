create function ordering.is_safe_to_repeat(sent ordering."order")
returns boolean
language sql stable
return not ordering.is_followed(sent) or ordering.shown_status(sent) in ('FAILED', 'CANCELLED');

comment on function ordering.is_safe_to_repeat is 'Whether ordering again cannot make a kitchen cook twice.';

grant execute on function ordering.is_safe_to_repeat to vitrina_guest;
