-- BI tools rely on these. A release may add a view, or a column at the end of one, and changes nothing else.
\ir ../../support.psql

select results_eq(
    $$select c.relname::text collate "default",
          string_agg(a.attname || ' ' || format_type(a.atttypid, a.atttypmod), ', ' order by a.attnum)
              collate "default"
      from pg_class c join pg_attribute a on a.attrelid = c.oid and a.attnum > 0
      where c.relnamespace = 'reporting'::regnamespace
          and has_table_privilege('vitrina_reporter', c.oid, 'select')
      group by c.relname order by c.relname$$,
    $$values
      (
          'daily_sales',
          'restaurant_id bigint, day date, currency text, orders bigint, revenue bigint, '
          'discounts bigint, fees bigint, refunds bigint, failures bigint, cancellations bigint'
      ),
      (
          'lost_sales',
          'loss_id bigint, restaurant_id bigint, kind text, cause text, order_id bigint, '
          'product_id bigint, variant_id bigint, dish text, incident_id bigint, '
          'began_at timestamp with time zone, ended_at timestamp with time zone, first_day date, '
          'last_day date, seconds bigint, estimated_seconds bigint, currency text, amount bigint, '
          'is_placed_again boolean'
      ),
      (
          'order_discounts',
          'order_id bigint, promotion_id bigint, discount bigint'
      ),
      (
          'order_lines',
          'order_id bigint, position integer, restaurant_id bigint, product_id bigint, '
          'variant_id bigint, product_name text, variant_name text, second_product_id bigint, '
          'second_product_name text, quantity numeric, unit text, total bigint, discount bigint'
      ),
      (
          'orders',
          'order_id bigint, restaurant_id bigint, placed_at timestamp with time zone, day date, '
          'hour integer, due_at timestamp with time zone, service text, payment_kind text, status text, '
          'outcome text, failure_code text, currency text, total bigint, discount bigint, fee bigint, '
          'refunds bigint, iiko_order_id uuid'
      ),
      (
          'products',
          'product_id bigint, slug text, name text, status text, category_id bigint, category_name text'
      ),
      (
          'promotions',
          'promotion_id bigint, name text, kind text, enabled boolean, franchisee_id bigint'
      ),
      (
          'restaurants',
          'restaurant_id bigint, slug text, name text, city text, status text, currency text, '
          'timezone text, legal_entity_id bigint, franchisee_id bigint, iiko_organization_id uuid'
      )
    $$,
    'the reporting views have the columns that were promised'
);

select finish();
rollback;
