create type catalog.setup_step as (
    step text,
    franchisee_id bigint,
    legal_entity_id bigint,
    restaurant_id bigint,
    ready_drafts bigint,
    drafts_without_photo bigint,
    is_copying_pictures boolean,
    has_failed boolean,
    products_on_sale bigint
);

comment on type catalog.setup_step is 'The next step towards a first menu on the site, and what it is about.';
