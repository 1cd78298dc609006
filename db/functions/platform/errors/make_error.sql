create function platform.make_error(reason text, field text, params jsonb, details jsonb)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select jsonb_build_object(
        'code', split_part(reason, '.', 1),
        'message', coalesce(platform.say(reason, params), reason),
        -- The caller may have made the name up, and PostgREST puts it in its status line.
        'field', regexp_replace(left(field, 100), '[[:cntrl:]]', '?', 'g'),
        'reason', reason,
        -- What only the advice names is for the operator, and may be another franchisee's.
        'params', (
            select coalesce(jsonb_object_agg(p.key, p.value), '{}')
            from jsonb_each(params) p join platform.wording w on w.reason = make_error.reason
            where strpos(w.en, '{' || p.key || '}') > 0
        )
    ) || case when details is null then '{}' else jsonb_build_object('details', details) end;
$$;

comment on function platform.make_error is 'The body of an error. A reason is CODE.which_sentence.';

grant execute on function platform.make_error to vitrina_anon, vitrina_guest, vitrina_staff;
