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
    demand text := coalesce(
        (select r.message from platform.constraint_rule r where r.name = constraint_name),
        -- A DBA may have added one.
        format('The database''s rule "%s" forbids this.', constraint_name)
    );
    holder text;
begin
    case state
        when '23505' then
            holder := platform.name_duplicate(broken, row_id, fields);
            raise sqlstate 'PT409' using message = concat_ws(' ', 'ALREADY_EXISTS', field), detail = concat_ws(
                ' ', demand, case when holder is not null then format('It is taken by "%s".', holder) end
            );
        when '23502' then perform platform.invalid(field, 'REQUIRED', 'It cannot be empty.');
        when '23503' then perform platform.invalid(
            field, 'NOT_FOUND', platform.describe_absence(broken.confrelid, (fields ->> field)::bigint)
        );
        else perform platform.invalid(field, 'INVALID_VALUE', demand);
    end case;
end;
$$;

comment on function platform.explain_violation is
'Raises a broken constraint as an error of its field, which says the rule and names the other row.';

grant execute on function platform.explain_violation to vitrina_staff;
