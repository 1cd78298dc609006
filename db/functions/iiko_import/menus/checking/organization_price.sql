create function iiko_import.organization_price(prices jsonb, organization_id uuid, size_id uuid)
returns table (price numeric, problem text)
language sql immutable
as $$
    with own as (
        select coalesce(p -> 'price', 'null') as value,
            iiko_import.json_uuid(p -> 'sizeId') is not null as is_for_size
        from jsonb_array_elements(iiko_import.json_list(prices)) p
        -- Among prices that name their organizations, one that names none is nobody's.
        where coalesce(lower(p ->> 'organizationId') = organization_id::text,
                -- As a subquery it is found once, and not for each price.
                (select not prices @? '$[*].organizationId ? (@ != null)'))
            and coalesce(iiko_import.json_uuid(p -> 'sizeId') = size_id,
                iiko_import.json_uuid(p -> 'sizeId') is null
                and not iiko_import.is_bad_optional_id(p -> 'sizeId'))
    ),
    verdict as (
        select q.quotes[1] as value,
            case
                when jsonb_typeof(prices) not in ('array', 'null') then 'WRONG_TYPE'
                when q.quotes[1] <> any(q.quotes) then 'PRICE_CONFLICT'
                else iiko_import.price_problem(q.quotes[1])
            end as problem
        from (
            select coalesce(array_agg(value) filter (where is_for_size), array_agg(value)) as quotes from own
        ) q
        offset 0
    )
    select case when v.problem is null then round(v.value::numeric, 2) end, v.problem
    from verdict v;
$$;

comment on function iiko_import.organization_price is
'The one price in a list that holds for an organization and size, or why there is none.';
