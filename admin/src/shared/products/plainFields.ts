/** A product's plain texts, numbers and flags, as its editor, its history and the audit log name them. */
export const plainFields = {
  subtitle: ["Subtitle", "Подзаголовок"],
  description: ["Description", "Описание"],
  composition: ["Ingredients", "Состав"],
  is_secret: ["Secret product", "Секретный товар"],
  is_sold_alone: ["Sold alone", "Продаётся отдельно"],
  max_per_order: ["Limit for an order", "Лимит на заказ"],
  is_adults_only: ["For adults only (18+)", "Только с 18 лет"],
  is_alcohol: ["Alcohol", "Алкоголь"],
  on_sale_from: ["First day of sale", "Первый день продажи"],
  on_sale_until: ["Last day of sale", "Последний день продажи"],
  seo_title: ["Page title", "Заголовок страницы (title)"],
  seo_description: ["Description for search engines", "Описание для поисковиков"],
  seo_h1: ["Main heading (H1)", "Главный заголовок (H1)"],
} as const;
