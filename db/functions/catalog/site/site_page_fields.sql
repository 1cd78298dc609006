create type catalog.site_page_fields as (
    name platform.label, slug platform.label, text platform.prose, position integer, enabled boolean
);
create domain catalog.site_page_fields_json as jsonb;
