create function platform.refuse(
    status integer, reason text, field text default null,
    params jsonb default null, details jsonb default null
)
returns void
language plpgsql stable
as $$
declare
    error jsonb := platform.make_error(reason, field, params, details);
begin
    raise using errcode = 'PT' || status, message = concat_ws(' ', error ->> 'code', error ->> 'field'),
        detail = error ->> 'message', hint = error;
end;
$$;

comment on function platform.refuse is 'Raises an error with this HTTP status. nginx answers with its hint.';

grant execute on function platform.refuse to vitrina_anon, vitrina_guest, vitrina_staff;
