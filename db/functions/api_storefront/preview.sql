create function api_storefront.preview(
    token text, document text default 'launch', restaurant text default null, "at" text default null,
    slug text default null, q text default null, lines jsonb default null, is_partial boolean default false
)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    previewed launch.launch := launch.open_link(token);
    public_id bigint;
    moment timestamptz;
begin
    if document = 'launch' then
        return json_build_object(
            'name', previewed.name, 'starts_at', previewed.starts_at, 'ends_at', previewed.ends_at
        );
    end if;
    public_id := storefront.public_id(restaurant);
    moment := launch.look_ahead(previewed, public_id, "at");
    case document
        when 'menu' then
            return (select n.payload::json from storefront.number_menu(
                (storefront.render_now(storefront.current_content(), public_id, moment => moment)).menu, 0
            ) n);
        when 'product' then
            return launch.preview_page(public_id, moment, slug)::json;
        when 'search' then
            return storefront.search(
                public_id, catalog.read_search_query(q, 'q'),
                (storefront.render_now(storefront.current_content(), public_id, moment => moment)).searchables
            );
        when 'quote' then
            return pricing.render_quote(ordering.quote_cart(
                pricing.make_context(public_id, moment => moment, is_partial => is_partial is true), lines
            ));
        else
            perform platform.invalid('document', 'INVALID_VALUE.preview_document');
            return null;
    end case;
end;
$$;

comment on function api_storefront.preview is
'For a launch''s preview link: the launch, or a restaurant''s menu, product, search or quote at a '
'future time. '
'A time without an offset is by that restaurant''s clock. Nothing can be ordered from it.';

grant execute on function api_storefront.preview to vitrina_anon;
