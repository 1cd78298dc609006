create function platform.invalid(field text, reason text, params jsonb default null)
returns void
language sql stable
return platform.refuse(422, reason, field, params);

comment on function platform.invalid is 'Refuses one field of a request, with 422.';

grant execute on function platform.invalid to vitrina_anon, vitrina_staff;
