create function storefront.on_upgraded()
returns void
language sql
as $$
    select storefront.refresh_content();
    select storefront.announce_to_all('prices_outdated');
$$;

comment on function storefront.on_upgraded is 'Renders everything again, by the new rules.';
