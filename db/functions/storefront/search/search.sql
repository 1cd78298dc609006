create function storefront.search(of_restaurant bigint, query text, fresh storefront.searchable[])
returns json
language plpgsql stable
as $$
declare
    hits storefront.search_hit[];
begin
    if fresh is null then
        hits := array(select h from storefront.search_index(of_restaurant, query) h);
    else
        hits := array(
            select (fresh[r.place].product_id, r.rank, fresh[r.place].document)::storefront.search_hit
            from catalog.search_ranks(
                query, array(select s.title from unnest(fresh) s), array(select s.body from unnest(fresh) s)
            ) r
        );
    end if;
    return storefront.json_list(array(
        select h.document from unnest(hits) h
        where h.rank >= (select catalog.typo_cutoff(max(x.rank)) from unnest(hits) x)
        order by h.rank desc, h.product_id
    ))::json;
end;
$$;

comment on function storefront.search is
'The products that answer a query, best first: of the stored menu, or of a fresh one if it is given.';
