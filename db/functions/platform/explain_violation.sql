create function platform.explain_violation(
    state text, target regclass, constraint_name text, column_name text
)
returns void
language plpgsql stable
as $$
declare
    -- Of a constraint on several columns, the last is the one that a person chose.
    field text := coalesce(nullif(column_name, ''), (
        select a.attname from pg_constraint k
        join pg_attribute a on a.attrelid = k.conrelid and a.attnum = k.conkey[cardinality(k.conkey)]
        where k.conrelid = target and k.conname = constraint_name
    ), substring(constraint_name from '_([a-z]+)_uniq$'));
begin
    case state
        when '23505' then
            raise sqlstate 'PT409' using message = concat_ws(' ', 'ALREADY_EXISTS', field),
                detail = 'Another record has this value already.';
        when '23502' then perform platform.invalid(field, 'REQUIRED', 'It cannot be empty.');
        when '23503' then perform platform.invalid(field, 'NOT_FOUND', 'It refers to nothing.');
        else perform platform.invalid(field, 'INVALID_VALUE', 'This value is not allowed.');
    end case;
end;
$$;

comment on function platform.explain_violation is 'Raises a broken constraint as an error of its field.';

grant execute on function platform.explain_violation to vitrina_staff;
