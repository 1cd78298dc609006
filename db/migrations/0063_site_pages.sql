create table catalog.site_page (
    id bigint generated always as identity primary key,
    name text not null,
    -- /pages/cart is the cart of a restaurant called "pages".
    slug text not null unique check (slug not in ('cart', 'checkout', 'account')),
    text text not null,
    position integer not null default 0,
    enabled boolean not null default true,
    version integer not null default 0,
    updated_at timestamptz not null default now()
);
comment on table catalog.site_page is 'A plain page of the site, such as "Delivery" or "About us".';
alter table catalog.site_page enable row level security;

create table catalog.former_page_slug (
    kind text not null check (kind in ('category', 'site_page')),
    slug text not null,
    id bigint not null,
    primary key (kind, slug)
);
comment on table catalog.former_page_slug is
'Slugs that categories and plain pages once had, kept for links.';
alter table catalog.former_page_slug enable row level security;
