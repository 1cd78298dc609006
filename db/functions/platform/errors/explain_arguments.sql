create function platform.explain_arguments(body json, known text[], required text[])
returns void
language plpgsql stable
as $$
declare
    given text[] := case when json_typeof(body) = 'object' then array(select json_object_keys(body)) end;
    extra text := (select min(name) from unnest(given) name where name <> all(known));
    absent text := (select name from unnest(required) name where name <> all(given) limit 1);
begin
    perform platform.invalid(
        coalesce(extra, absent),
        case when extra is not null then 'UNKNOWN_FIELD' when absent is not null then 'REQUIRED'
            else 'INVALID_VALUE' end,
        format('Send a JSON object with: %s.', coalesce(nullif(array_to_string(known, ', '), ''), 'no fields'))
    );
end;
$$;

comment on function platform.explain_arguments is 'Names the argument that a call lacks or has too many.';

grant execute on function platform.explain_arguments to vitrina_anon, vitrina_staff;
