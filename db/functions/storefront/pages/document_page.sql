create view storefront.document_page as
select
    d.text,
    replace(lower(d.kind), '_', '-') as slug,
    storefront.say('PAGE.document_' || lower(d.kind)) as name
from customer.current_document as d;

comment on view storefront.document_page is 'The legal documents in force, as pages of the site.';
