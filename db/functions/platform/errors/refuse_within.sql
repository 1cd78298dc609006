create function platform.refuse_within(item text, state text, error jsonb)
returns void
language sql stable
return platform.refuse(
    right(state, 3)::integer, error ->> 'reason', concat_ws('.', item, error ->> 'field'), error -> 'params'
);

comment on function platform.refuse_within is
'Raises a caught error again, as that of an item: images.0.role.';

grant execute on function platform.refuse_within to vitrina_admin;
