create function storefront.feed_name(product_name text, size_name text)
returns text
language sql immutable
as $$
    select case when name !~ '[[:upper:]]{4}' then name else (
        -- 2GIS refuses words in capitals. Short ones, such as BBQ and XL, are abbreviations.
        select string_agg(case when w[1] ~ '^[[:upper:]]{4,}$' then initcap(w[1]) else w[1] end, '' order by n)
        from regexp_matches(name, '[[:alpha:]]+|[^[:alpha:]]+', 'g') with ordinality x (w, n)
    ) end
    from storefront.feed_line(size_name, 40) size,
        concat_ws(', ', storefront.feed_line(product_name, 100 - coalesce(length(size) + 2, 0)), size) name;
$$;

comment on function storefront.feed_name is
'An offer''s name in at most 100 characters, which keep its size.';
