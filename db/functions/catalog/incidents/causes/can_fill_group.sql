create function catalog.can_fill_group(
    group_min integer, group_max integer, minimums integer[], supplies integer[]
)
returns boolean
language sql immutable
return (
    select bool_and(supply >= minimum) and sum(supply) >= group_min and sum(minimum) <= group_max is not false
    from unnest(minimums, supplies) as member (minimum, supply)
);

comment on function catalog.can_fill_group is
'Whether a guest can choose what iiko requires in a group, given each modifier''s minimum and the units of '
'it that can be had. The offer, the publication checklist and incidents all ask this.';

grant execute on function catalog.can_fill_group to vitrina_admin;
