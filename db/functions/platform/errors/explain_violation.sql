create function platform.explain_violation(
    state text, target regclass, constraint_name text, column_name text,
    row_id bigint default null, fields jsonb default null
)
returns void
language plpgsql stable
as $$
declare
    -- Null for a unique index.
    broken pg_constraint := (
        select k from pg_constraint k where k.conrelid = target and k.conname = constraint_name
    );
    -- Of a constraint on several columns, the last is the one that a person chose.
    field text := coalesce(nullif(column_name, ''), (
        select a.attname from pg_attribute a
        where a.attrelid = target and a.attnum = broken.conkey[cardinality(broken.conkey)]
    ), substring(constraint_name from '_([a-z]+)_uniq$'));
    code text := case state when '23505' then 'ALREADY_EXISTS' else 'INVALID_VALUE' end;
    -- A DBA may have added a constraint.
    reason text := code || '.' || case
        when platform.say(code || '.' || constraint_name) is null then 'unknown_rule' else constraint_name
    end;
    params jsonb := jsonb_build_object('name', constraint_name);
    holder text;
begin
    case state
        when '23505' then
            holder := platform.name_duplicate(broken, row_id, fields);
            perform platform.refuse(409, reason, field, params) where holder is null;
            perform platform.refuse(409, 'ALREADY_EXISTS.taken', field, jsonb_build_object(
                'rule', platform.say(reason, params), 'holder', holder
            ));
        when '23502' then perform platform.invalid(field, 'REQUIRED.empty');
        when '23503' then perform platform.refuse_absent(
            422, broken.confrelid, (fields ->> field)::bigint, field
        );
        else perform platform.invalid(field, reason, params);
    end case;
end;
$$;

comment on function platform.explain_violation is
'Raises a broken constraint as an error of its field, which says the rule and names the other row.';

grant execute on function platform.explain_violation to vitrina_staff;
